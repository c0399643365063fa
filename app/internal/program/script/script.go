// Package script is the text of a visitor's program: whether it is one, its language, and how it is indented.
package script

import (
	"path"
	"slices"
	"strings"
)

// A Language is one that can be recognised.
type Language struct {
	ID, Name string
	File     string // that a program is saved as
	Command  string // that runs the file
	InPage   bool

	extensions []string
	// One of these begins a line of nearly every program in it, and of none in another.
	openings []string
}

// The languages that run in the page.
var (
	JavaScript = &Language{
		ID:         "javascript",
		Name:       "JavaScript",
		File:       "main.js",
		Command:    "node main.js",
		InPage:     true,
		extensions: []string{".js", ".mjs", ".cjs"},
	}
	TypeScript = &Language{
		ID:         "typescript",
		Name:       "TypeScript",
		File:       "main.ts",
		Command:    "node main.ts",
		InPage:     true,
		extensions: []string{".ts", ".mts", ".cts"},
	}
	Python = &Language{
		ID:         "python",
		Name:       "Python",
		File:       "main.py",
		Command:    "python3 main.py",
		InPage:     true,
		extensions: []string{".py"},
	}
)

// Languages has those first.
var Languages = []*Language{
	JavaScript,
	TypeScript,
	Python,
	{
		ID:         "go",
		Name:       "Go",
		File:       "main.go",
		Command:    "go run main.go",
		extensions: []string{".go"},
		openings:   []string{"package main", "func main()"},
	},
	{
		ID:         "rust",
		Name:       "Rust",
		File:       "main.rs",
		Command:    "cargo run -q --release",
		extensions: []string{".rs"},
		openings:   []string{"fn main()", "use std::", "pub fn "},
	},
	{
		ID:         "c",
		Name:       "C or C++",
		File:       "main.cpp",
		Command:    "./a.out",
		extensions: []string{".c", ".cc", ".cpp"},
		openings:   []string{"#include <", "#include<", "int main("},
	},
	{
		ID:         "java",
		Name:       "Java",
		File:       "Main.java",
		Command:    "java Main.java",
		extensions: []string{".java"},
		openings:   []string{"import java.", "public static void main"},
	},
	{
		ID:         "csharp",
		Name:       "C#",
		File:       "Program.cs",
		Command:    "dotnet run",
		extensions: []string{".cs"},
		openings:   []string{"using System", "Console.Write"},
	},
	{
		ID:         "kotlin",
		Name:       "Kotlin",
		File:       "main.kt",
		Command:    "kotlin MainKt",
		extensions: []string{".kt"},
		openings:   []string{"fun main("},
	},
	{
		ID:         "ruby",
		Name:       "Ruby",
		File:       "main.rb",
		Command:    "ruby main.rb",
		extensions: []string{".rb"},
		openings:   []string{"puts "},
	},
	{
		ID:         "haskell",
		Name:       "Haskell",
		File:       "Main.hs",
		Command:    "runghc Main.hs",
		extensions: []string{".hs"},
		openings:   []string{"main :: ", "module Main"},
	},
	{
		ID:         "php",
		Name:       "PHP",
		File:       "main.php",
		Command:    "php main.php",
		extensions: []string{".php"},
		openings:   []string{"<?php"},
	},
}

// Find returns nil for an ID that is not known.
func Find(id string) *Language {
	return first(func(l *Language) bool { return l.ID == id })
}

// OfFile goes by a name's extension, and may return nil.
func OfFile(name string) *Language {
	extension := strings.ToLower(path.Ext(name))
	return first(func(l *Language) bool { return slices.Contains(l.extensions, extension) })
}

func first(fits func(*Language) bool) *Language {
	if at := slices.IndexFunc(Languages, fits); at >= 0 {
		return Languages[at]
	}
	return nil
}
