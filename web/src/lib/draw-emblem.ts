/** The logo's two orbits. */
export function drawAtom(context: CanvasRenderingContext2D, x: number, y: number, radius: number) {
  context.lineWidth = radius / 8;
  for (const tilt of [-0.61, 0.61]) {
    context.beginPath();
    context.ellipse(x, y, radius, (3 * radius) / 7, tilt, 0, 2 * Math.PI);
    context.stroke();
  }
  context.beginPath();
  context.arc(x, y, radius / 7, 0, 2 * Math.PI);
  context.fill();
}

export function drawIcon(
  context: CanvasRenderingContext2D,
  icon: CanvasImageSource,
  x: number,
  y: number,
  size: number,
) {
  context.save();
  context.beginPath();
  context.roundRect(x, y, size, size, 0.22 * size);
  context.clip();
  context.drawImage(icon, x, y, size, size);
  context.restore();
}
