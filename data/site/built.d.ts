// What `xtmines site` adds to these modules.

declare module "*/facts.js" {
  const facts: { python: string; lock: object; download: number; sounds: string[] };
  export default facts;
}

declare module "*/pyodide.js" {
  export function loadPyodide(options: object): Promise<any>;
}

declare module "*/pyodide.asm.js" {
  const createPyodideModule: unknown;
  export default createPyodideModule;
}

declare const PLAN: { build: string; files: Record<string, string> };
