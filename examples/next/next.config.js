// The pond needs no configuration. A static export is simply the easiest to host.
export default { output: 'export' };
