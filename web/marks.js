/**
 * @typedef {{ path: string, colour: string, width: number }} ShapeMark in tenths of a pixel, and filled if it has no width
 * @typedef {{ text: string, colour: string, font: string, align: CanvasTextAlign, x: number, y: number }} LabelMark
 */

/**
 * Draws what app/internal/draw/paint has listed. The page and its worker both have it.
 * @param {OffscreenCanvasRenderingContext2D} pen
 * @param {string} json
 */
function workingsDrawMarks(pen, json) {
  /** @type {{ density: number, marks: (ShapeMark | LabelMark)[] }} */
  const { density, marks } = JSON.parse(json);
  let font = "";
  pen.lineCap = "round";
  pen.lineJoin = "round";
  for (const mark of marks) {
    const scale = "text" in mark ? density : density / 10;
    pen.setTransform(scale, 0, 0, scale, 0, 0);
    pen.fillStyle = mark.colour;
    if ("text" in mark) {
      if (mark.font !== font) pen.font = mark.font; // which is slow to set
      font = mark.font;
      pen.textAlign = mark.align;
      pen.fillText(mark.text, mark.x, mark.y);
    } else if (mark.width === 0) {
      pen.fill(new Path2D(mark.path));
    } else {
      pen.strokeStyle = mark.colour;
      pen.lineWidth = mark.width;
      pen.stroke(new Path2D(mark.path));
    }
  }
  pen.resetTransform();
}
