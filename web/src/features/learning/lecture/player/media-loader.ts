import Hls, {
  type HlsConfig,
  type Loader,
  type LoaderCallbacks,
  type LoaderConfiguration,
  type LoaderContext,
} from 'hls.js/light';
import { isOnDevice, readFromDevice } from '@/lib/offline/downloaded-media';
import type { VideoKey } from './video-key';

const NetworkLoader = Hls.DefaultConfig.loader as new (config: HlsConfig) => Loader<LoaderContext>;

/**
 * The loader of hls.js, which cannot send a token. It is handed the key that the API client has asked for, and a
 * download's files.
 */
export const createLoader = (key?: VideoKey) =>
  class extends NetworkLoader {
    isCancelled = false;

    override load(
      context: LoaderContext,
      config: LoaderConfiguration,
      callbacks: LoaderCallbacks<LoaderContext>,
    ) {
      const { url } = context;
      if (isOnDevice(url)) return void this.loadFromDevice(context, callbacks);
      if (!key || !url.endsWith(key.url)) return super.load(context, config, callbacks);
      key.bytes.then(
        (data) =>
          this.stats.aborted || callbacks.onSuccess({ url, data: data.slice(0) }, this.stats, context, null),
        // The player shows why, and closes.
        () => undefined,
      );
    }

    async loadFromDevice(context: LoaderContext, callbacks: LoaderCallbacks<LoaderContext>) {
      const { url, responseType } = context;
      const { stats } = this;
      // The base class reports an abort through these, and hls.js waits for that after a seek.
      Object.assign(this, { context, callbacks });
      stats.loading.start = performance.now();
      const bytes = await readFromDevice(url).catch(() => undefined);
      if (this.isCancelled) return;
      if (!bytes) return callbacks.onError({ code: 404, text: url }, context, null, stats);
      stats.loading.first = stats.loading.end = performance.now();
      stats.loaded = stats.total = bytes.byteLength;
      const data = responseType === 'arraybuffer' ? bytes : new TextDecoder().decode(bytes);
      callbacks.onSuccess({ url, data, code: 200 }, stats, context, null);
    }

    override abort() {
      this.isCancelled = true;
      super.abort();
    }

    override destroy() {
      this.isCancelled = true;
      super.destroy();
    }
  };
