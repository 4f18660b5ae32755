/** Run by `xtmines site` under Node, beside Pyodide: turns sources.zip into bytecode.json. */

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "./pyodide.mjs";

// Without the columns that only a traceback shows, the download is a tenth smaller.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.FS.writeFile("/sources.zip", readFileSync("sources.zip"));
const bytecode = pyodide.runPython(`
import base64, importlib.util, json, marshal, zipfile

def compiled(path, source):
    # The game keeps its assertions, and Pyodide reads its own docstrings.
    optimize = 0 if path.startswith(("xtmines/", "pyodide/", "_pyodide/")) else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=optimize)
    return base64.b64encode(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).decode()

with zipfile.ZipFile("/sources.zip") as sources:
    codes = {path: compiled(path, sources.read(path)) for path in sources.namelist()}
json.dumps(codes)
`);
writeFileSync("bytecode.json", bytecode);
