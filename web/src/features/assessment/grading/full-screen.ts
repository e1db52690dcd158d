/** An iPhone has no full-screen mode, and a browser may refuse it. The test runs either way. */
export async function enterFullScreen() {
  if (document.fullscreenEnabled) await document.documentElement.requestFullscreen().catch(() => undefined);
}

export function leaveFullScreen() {
  if (document.fullscreenElement) void document.exitFullscreen();
}
