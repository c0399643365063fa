// What the build puts ahead of sw.js.
declare const release: { id: string; program: string; editor: string; files: string[] };
