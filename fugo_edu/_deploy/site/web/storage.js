// Keeps one folder of Python's files in IndexedDB, file by file. Emscripten's own IDBFS writes
// back a whole folder, so one tab would delete what another had saved.
const VERSION = 1;
const STORE = "files"; // path → { content, time }

export async function keepFolder(FS, folder, name, onFailure) {
  FS.mkdirTree(folder);
  let isRestoring = false;

  function restore(path, file) {
    isRestoring = true;
    try {
      if (file) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, file.content);
        FS.utime(path, file.time, file.time);
      } else if (FS.analyzePath(path).exists) {
        FS.unlink(path);
      }
    } finally {
      isRestoring = false;
    }
  }

  let database;
  try {
    const opening = indexedDB.open(name, VERSION);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    database = await result(opening);
    const store = database.transaction(STORE).objectStore(STORE);
    const [paths, files] = await Promise.all([store.getAllKeys(), store.getAll()].map(result));
    for (const [index, path] of paths.entries()) restore(path, files[index]);
  } catch {
    return onFailure(); // the lesson still works, in memory
  }

  const otherTabs = new BroadcastChannel(name);
  otherTabs.onmessage = ({ data }) => restore(...data);
  const changed = new Set();

  function save() {
    const paths = [...changed];
    changed.clear();
    try {
      const saving = database.transaction(STORE, "readwrite");
      saving.onabort = onFailure;
      for (const path of paths) {
        const stat = FS.analyzePath(path).exists && FS.stat(path);
        if (stat && !FS.isFile(stat.mode)) continue;
        const file = stat && { content: FS.readFile(path), time: Number(stat.mtime) };
        if (file) saving.objectStore(STORE).put(file, path);
        else saving.objectStore(STORE).delete(path);
        otherTabs.postMessage([path, file]);
      }
      saving.commit();
    } catch {
      onFailure();
    }
  }

  function note(...paths) {
    if (isRestoring) return;
    for (const path of paths.map((given) => FS.analyzePath(given).path ?? given)) {
      if (!path.startsWith(`${folder}/`)) continue;
      if (changed.size === 0) queueMicrotask(save); // as soon as Python pauses
      changed.add(path);
    }
  }

  Object.assign(FS.trackingDelegate, {
    onWriteToFile: (path) => note(path),
    willMovePath: (path) => note(path),
    onMovePath: (_, path) => note(path),
    willDeletePath: (path) => note(path),
  });
}

function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
