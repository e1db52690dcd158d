import Hls, {
  type HlsConfig,
  type Loader,
  type LoaderCallbacks,
  type LoaderConfiguration,
  type LoaderContext,
} from 'hls.js/light';
import type { VideoKey } from './video-key';

const NetworkLoader = Hls.DefaultConfig.loader as new (config: HlsConfig) => Loader<LoaderContext>;

/** The loader of hls.js, which cannot send a token. It is handed the key that the API client has asked for. */
export const createLoader = (key?: VideoKey) =>
  class extends NetworkLoader {
    override load(
      context: LoaderContext,
      config: LoaderConfiguration,
      callbacks: LoaderCallbacks<LoaderContext>,
    ) {
      const { url } = context;
      if (!key || !url.endsWith(key.url)) return super.load(context, config, callbacks);
      key.bytes.then(
        (data) =>
          this.stats.aborted || callbacks.onSuccess({ url, data: data.slice(0) }, this.stats, context, null),
        // The player shows why, and closes.
        () => undefined,
      );
    }
  };
