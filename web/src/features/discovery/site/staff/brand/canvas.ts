export function newCanvas(width: number, height: number, background = 'transparent') {
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [Math.max(1, Math.round(width)), Math.max(1, Math.round(height))];
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'high';
  context.fillStyle = background;
  context.fillRect(0, 0, canvas.width, canvas.height);
  return { canvas, context };
}

export type Picture = HTMLCanvasElement | HTMLImageElement;

/** A copy that is as large as fits in this box. */
export function scaledToFit(picture: Picture, box: { width: number; height: number }) {
  const scale = Math.min(box.width / picture.width, box.height / picture.height);
  const { canvas, context } = newCanvas(picture.width * scale, picture.height * scale);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

export const pixelsOf = (canvas: HTMLCanvasElement) =>
  (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(0, 0, canvas.width, canvas.height);
