// Starts the worker. The query names the build, so that no part of it comes from an older one in the cache.
importScripts(`worker.js${location.search}`);
wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` }).catch(reportError);
