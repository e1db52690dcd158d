const ROWS = 3;

/** Draws on the page's own picture, so that the mark is in a saved image and in print as well as on screen. */
export function drawWatermark(canvas: HTMLCanvasElement, text: string) {
  const { width, height } = canvas;
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.font = `600 ${Math.min(width, height) / 22}px sans-serif`;
  context.textAlign = 'center';
  // A middle grey shows on white paper and on dark slides.
  context.fillStyle = 'rgb(128 128 128 / 25%)';
  for (let row = 0; row < ROWS; row++) {
    context.setTransform(1, 0, 0, 1, width * (row % 2 ? 0.62 : 0.38), (height * (row + 0.5)) / ROWS);
    context.rotate(-Math.PI / 9);
    context.fillText(text, 0, 0, width * 0.7);
  }
}
