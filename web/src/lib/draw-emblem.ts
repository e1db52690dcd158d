/** The logo's two orbits. */
export function drawAtom(pen: CanvasRenderingContext2D, x: number, y: number, radius: number) {
  pen.lineWidth = radius / 8;
  for (const tilt of [-0.61, 0.61]) {
    pen.beginPath();
    pen.ellipse(x, y, radius, (3 * radius) / 7, tilt, 0, 2 * Math.PI);
    pen.stroke();
  }
  pen.beginPath();
  pen.arc(x, y, radius / 7, 0, 2 * Math.PI);
  pen.fill();
}

export function drawIcon(
  pen: CanvasRenderingContext2D,
  icon: CanvasImageSource,
  x: number,
  y: number,
  size: number,
) {
  pen.save();
  pen.beginPath();
  pen.roundRect(x, y, size, size, 0.22 * size);
  pen.clip();
  pen.drawImage(icon, x, y, size, size);
  pen.restore();
}
