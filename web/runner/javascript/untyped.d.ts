// These ports come without types.
declare module "assert/*";
declare module "events/*";
declare module "path-browserify";
declare module "process/*";
declare module "readable-stream";
declare module "string_decoder/*";
declare module "util/*";
