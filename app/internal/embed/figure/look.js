// How the host page looks around a figure.

/** @typedef {{ theme: string, accent: string, font: string }} Look */

/**
 * Any CSS colour as #rrggbb.
 * @param {string} colour
 */
function toHex(colour) {
  const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
  pen.fillStyle = colour;
  if (pen.fillStyle.startsWith("#")) return pen.fillStyle;
  pen.fillRect(0, 0, 1, 1);
  const channels = [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  return `#${channels.map((channel) => channel.toString(16).padStart(2, "0")).join("")}`;
}

/**
 * A figure that is a page of its own stands in its frame's place, if it may see that.
 * @param {HTMLElement} figure
 */
const guestOf = (figure) => (figure.closest("[data-workings-page]") && frameElement) || figure;

/**
 * A page is dark where its text is light, however it came to be so.
 * @param {HTMLElement} figure
 * @returns {Look}
 */
function lookOf(figure) {
  const style = getComputedStyle(guestOf(figure));
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(toHex(style.color).slice(at, at + 2), 16));
  const ofHost = 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? "dark" : "light";
  const chosen = figure.getAttribute("theme") ?? "auto";
  const accent = style.getPropertyValue("--workings-accent").trim();
  return {
    theme: chosen === "auto" || chosen === "" ? ofHost : chosen,
    accent: CSS.supports("color", accent) ? toHex(accent) : "",
    font: style.getPropertyValue("--workings-font").trim(),
  };
}

/**
 * Calls back whenever the look may have changed, until the signal says to stop.
 * @param {HTMLElement} figure
 * @param {() => void} changed
 * @param {AbortSignal} signal
 */
function watchLook(figure, changed, signal) {
  const switches = new MutationObserver(changed);
  for (let above = guestOf(figure).parentElement; above; above = above.parentElement) switches.observe(above, { attributes: true });
  signal.addEventListener("abort", () => switches.disconnect());
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", changed, { signal });
  document.addEventListener("transitionend", (event) => event.propertyName === "color" && changed(), { signal });
  addEventListener("load", changed, { signal });
}
