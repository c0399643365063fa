package seededtest

import (
	"context"
	"math/big"
	"reflect"
	"testing"
)

// ZeroValues calls each exported method of each value, which should be a pointer to
// a zero one, with the plainest arguments. It fails the test if one panics.
func ZeroValues(t *testing.T, values ...any) {
	for _, value := range values {
		for method := range reflect.TypeOf(value).Methods() {
			t.Run(reflect.TypeOf(value).Elem().Name()+"."+method.Name, func(t *testing.T) {
				defer func() {
					if fault := recover(); fault != nil {
						t.Error(fault)
					}
				}()
				fresh := reflect.New(reflect.TypeOf(value).Elem())
				for _, result := range callPlainly(t.Context(), fresh.MethodByName(method.Name)) {
					drain(result)
				}
			})
		}
	}
}

func callPlainly(ctx context.Context, method reflect.Value) []reflect.Value {
	var args []reflect.Value
	for kind := range method.Type().Ins() {
		switch kind {
		case reflect.TypeFor[context.Context]():
			args = append(args, reflect.ValueOf(ctx))
		case reflect.TypeFor[*big.Int]():
			args = append(args, reflect.ValueOf(big.NewInt(1)))
		default:
			args = append(args, reflect.Zero(kind))
		}
	}
	return method.Call(args)
}

func drain(result reflect.Value) {
	if result.Kind() == reflect.Func && result.Type().CanSeq() {
		for range result.Seq() {
		}
	}
}
