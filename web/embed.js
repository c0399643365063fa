// <workings-figure>: a live figure for any page. Its attributes are a link's parameters.
(() => {
  const site = new URL("./", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  const notParameters = /^(id|class|style|title|hidden|label|height|poster|sandbox|data-.*|aria-.*|on.*)$/;

  /**
   * A hex digit after % is escaped too, or the link would seem encoded twice.
   * @param {string} value
   */
  const encode = (value) => encodeURIComponent(value).replace(/%25([\da-f])/gi, (_, digit) => `%25%${digit.charCodeAt(0).toString(16)}`);

  class Figure extends HTMLElement {
    #root = this.attachShadow({ mode: "open" });
    /** @type {HTMLIFrameElement | undefined} */
    #frame;
    /** @type {{ step?: string }} */
    #latest = {};
    /** @type {object | undefined} A command for a figure that is still loading. */
    #unsent;

    #near = new IntersectionObserver(
      (entries) => {
        if (!entries.some((entry) => entry.isIntersecting)) return;
        this.#near.disconnect();
        // A <pre> inside may not have been parsed yet.
        if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", () => this.#load());
        else this.#load();
      },
      { rootMargin: "400px" },
    );

    #changes = new MutationObserver((records) => {
      const names = records.map((record) => record.attributeName ?? "").filter((name) => !notParameters.test(name));
      if (!this.#frame || !names.length) return;
      if (names.every((name) => name === "step")) this.#send({ type: "step", step: this.getAttribute("step") ?? "" });
      else this.#load();
    });

    /** @param {MessageEvent} event */
    #hear = ({ source, data }) => {
      if (!source || source !== this.#frame?.contentWindow || data?.workings !== 1) return;
      if (data.type === "height" && Number.isFinite(data.height)) {
        this.style.height = `${Math.max(100, Math.min(data.height, 5000))}px`;
        this.#root.querySelector("img, p")?.remove();
      } else if (data.type === "change" && typeof data.step === "string") {
        const { workings, type, ...detail } = data;
        this.#latest = { step: data.step };
        if (this.#unsent) this.#send(this.#unsent);
        this.dispatchEvent(new CustomEvent("workings-change", { bubbles: true, detail }));
      }
    };

    connectedCallback() {
      const label = this.#label();
      const poster = this.getAttribute("poster");
      const standIn = poster ? Object.assign(document.createElement("img"), { src: poster, alt: label, loading: "lazy" }) : document.createElement("p");
      if (!poster) standIn.textContent = label;
      standIn.style.cssText = "position:absolute;inset:0;width:100%;height:100%;margin:0;object-fit:contain;display:grid;place-items:center;background:#8881";
      this.#frame = undefined;
      this.#root.replaceChildren(standIn);
      Object.assign(this.style, { display: "block", position: "relative", height: `${Number(this.getAttribute("height")) || 620}px` });
      addEventListener("message", this.#hear);
      this.#near.observe(this);
      this.#changes.observe(this, { attributes: true });
    }

    disconnectedCallback() {
      removeEventListener("message", this.#hear);
      this.#near.disconnect();
      this.#changes.disconnect();
    }

    #label() {
      return this.getAttribute("label") || this.getAttribute("caption") || "A live figure from Workings";
    }

    // Always a new frame: changing an old one's address would add to the host's history.
    #load() {
      const parameters = [...this.attributes].filter(({ name }) => !notParameters.test(name)).map(({ name, value }) => `${name}=${encode(value)}`);
      const input = this.querySelector("pre:not([data-lines])")?.textContent;
      if (input) parameters.push(`input=${encode(input)}`);
      const listing = this.querySelector("pre[data-lines]");
      if (listing) parameters.push(`listing=${encode(listing.textContent ?? "")}`, `lines=${encode(listing.getAttribute("data-lines") ?? "")}`);
      const frame = document.createElement("iframe");
      if (this.hasAttribute("sandbox")) frame.setAttribute("sandbox", this.getAttribute("sandbox") || "allow-scripts");
      frame.title = this.#label();
      frame.src = `${site}#${parameters.join("&")}&embed=1&end`;
      frame.style.cssText = "display:block;width:100%;height:100%;border:0";
      this.#frame?.remove();
      this.#frame = frame;
      this.#latest = {};
      this.#root.prepend(frame);
    }

    /** @param {object} command */
    #send(command) {
      this.#unsent = this.#latest.step ? undefined : command;
      // A sandboxed frame has no origin to name.
      if (!this.#unsent) this.#frame?.contentWindow?.postMessage({ workings: 1, ...command }, this.hasAttribute("sandbox") ? "*" : site.origin);
    }

    /** The step on show, as a string, since it may pass 2^53. */
    get step() {
      return this.#latest.step ?? this.getAttribute("step") ?? "";
    }

    /** @param {string | number | bigint} step */
    set step(step) {
      this.setAttribute("step", String(step));
    }

    play() {
      this.#send({ type: "play" });
    }

    pause() {
      this.#send({ type: "pause" });
    }
  }

  if (!customElements.get("workings-figure")) customElements.define("workings-figure", Figure);
})();
