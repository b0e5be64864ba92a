// Starts Python in a worker, from the files that scripts/site_build/python.py writes.

/**
 * The part of Pyodide that the site uses.
 * @typedef {object} Python
 * @property {(code: string) => any} runPython
 * @property {(name: string) => any} pyimport
 * @property {(value: unknown) => { destroy(): void }} toPy
 */

/**
 * @typedef {object} FileSystem
 * @property {(path: string) => void} mkdirTree
 * @property {(path: string, content: Uint8Array, options: { canOwn: boolean }) => void} writeFile
 */

const ARCHIVES = ["stdlib.bin", "libraries.bin", "compiled.bin", "game.bin"];
const LIBRARY = "/lib/python3.14";
const TAR_BLOCK = 512;

/**
 * It rejects if a file is missing or damaged, or if the browser cannot run it.
 * @param {string | URL} folderUrl
 * @returns {Promise<Python>}
 */
export async function startPython(folderUrl) {
  const folder = new URL(String(folderUrl).replace(/\/?$/, "/"), location.href).href;
  const archives = Promise.all(ARCHIVES.map((name) => unzipped(folder + name)));
  // Left to itself, Pyodide would only log these failures, and then wait for ever.
  const failure = Promise.all([archives, wasmFailure()]);
  return await Promise.race([load(folder, archives), /** @type {Promise<never>} */ (failure)]);
}

/**
 * @param {string} folder
 * @param {Promise<Uint8Array[]>} archives
 * @returns {Promise<Python>}
 */
async function load(folder, archives) {
  const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
    import(`${folder}pyodide.js`),
    import(`${folder}pyodide.asm.js`),
  ]);
  return loadPyodide({
    createPyodideModule,
    indexURL: folder,
    stdLibURL: `${folder}empty.zip`,
    env: { PYTHONPATH: LIBRARY, PYDANTIC_DISABLE_PLUGINS: "1" },
    fsInit: async (/** @type {FileSystem} */ files) => {
      for (const tar of await archives) unpack(tar, files);
    },
  });
}

/** Rejects if Python's WebAssembly cannot be fetched or run. @returns {Promise<never>} */
function wasmFailure() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (response, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const made = instantiate(response, imports);
      made.catch(reject);
      return made;
    };
  });
}

/** @param {string} url */
async function unzipped(url) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url}: ${response.status}`);
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * @param {Uint8Array} tar of plain files only
 * @param {FileSystem} files
 */
function unpack(tar, files) {
  const decoder = new TextDecoder();
  const field = (/** @type {number} */ start, /** @type {number} */ length) =>
    decoder.decode(tar.subarray(start, start + length)).split("\0", 1)[0];
  for (let header = 0; tar[header];) {
    const path = [LIBRARY, field(header + 345, 155), field(header, 100)].filter(Boolean).join("/");
    const start = header + TAR_BLOCK, size = parseInt(field(header + 124, 12), 8);
    files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    files.writeFile(path, tar.subarray(start, start + size), { canOwn: true });
    header = start + Math.ceil(size / TAR_BLOCK) * TAR_BLOCK;
  }
}
