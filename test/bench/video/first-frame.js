// Runs in the page, before anything of its own.
window.firstFrame = new Promise((resolve) => {
  let mountedAt;
  new MutationObserver(() => {
    if (document.querySelector('video')) mountedAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true });
  const report = ({ target }) =>
    resolve({
      navigation: performance.now(),
      mount: performance.now() - mountedAt,
      height: target.videoHeight,
    });
  document.addEventListener('loadeddata', report, { capture: true });
});
