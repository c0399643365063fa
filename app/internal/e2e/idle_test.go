//go:build !js

package e2e

import "testing"

// watchWork runs before each page's own scripts. It counts all that the page has begun and not finished: frames
// and short timers that it has asked for, fetches, and requests to its worker. An event asks for the count, since
// that also reaches the page from the world in which a test sees a frame. A page that does not answer is never idle.
const watchWork = `{
	const begun = new Set(), atWork = new Map();
	const watch = (start, stop, counts) => {
		const [begin, cancel] = [self[start], self[stop]];
		self[start] = (callback, ...rest) => {
			const id = begin((...args) => (begun.delete(start + id), callback(...args)), ...rest);
			if (counts(...rest)) begun.add(start + id);
			return id;
		};
		self[stop] = (id) => (begun.delete(start + id), cancel(id));
		return begin.bind(self);
	};
	self.unwatchedFrame = watch("requestAnimationFrame", "cancelAnimationFrame", () => true);
	self.unwatchedTimer = watch("setTimeout", "clearTimeout", (delay = 0) => delay < 500);

	const get = fetch;
	self.fetch = (...args) => {
		const response = get(...args);
		begun.add(response);
		return response.finally(() => begun.delete(response));
	};

	const post = Worker.prototype.postMessage, heard = new WeakSet();
	Worker.prototype.postMessage = function (message, ...rest) {
		if (!heard.has(this)) heard.add(this), this.addEventListener("message", ({data}) => {
			if (!Array.isArray(data)) return atWork.clear();
			const reply = data[0] ? JSON.parse(data[1]) : {};
			if (reply.Done && reply.ID === atWork.get(data[0])) atWork.delete(data[0]);
		});
		if (Array.isArray(message) && message[1]) atWork.set(message[0], JSON.parse(message[1]).ID);
		else if (Array.isArray(message)) atWork.delete(message[0]);
		return post.call(this, message, ...rest);
	};

	addEventListener("working?", (event) => begun.size + atWork.size === 0 && event.preventDefault());
}`

// waits are the ways in which a test's script waits. A page is idle once two frames have been drawn with no work in hand.
const waits = `const working = () => dispatchEvent(new Event("working?", {cancelable: true})) ||
	document.getAnimations().some((animation) => animation.playState === "running");
const nextFrame = () => new Promise(self.unwatchedFrame ?? requestAnimationFrame);
const nextTask = () => new Promise((resolve) => (self.unwatchedTimer ?? setTimeout)(resolve));
const until = async (done, next = nextTask) => {
	for (const began = Date.now(); !done(); await next()) if (Date.now() - began > 60000) throw new Error("still waiting for " + done);
};
const idle = (quiet = 0) => until(() => (quiet = working() ? 0 : quiet + 1) > 2, nextFrame);
`

// idle waits until the page has nothing left to do, which is when a test can say that something did not happen.
func (b *tab) idle() *tab {
	b.t.Helper()
	b.eval(`idle()`)
	return b
}

func TestAPageIsNotIdleWhileItWorks(t *testing.T) {
	b := newTab(t).open("#v=1&puzzle=splitter&part=2&method=naive&seed=1&panels=race").idle()
	for _, button := range []string{"live", "play"} { // one keeps the worker busy, and the other the page
		b.click(button)
		b.holds(`await (async () => { for (let i = 0; i < 20; i++) if (await nextFrame(), !working()) return false; return true })()`)
		b.click(button)
		b.idle()
	}
}
