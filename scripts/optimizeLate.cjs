// The checks run the `dashloom` command over a hundred times. V8 spends a seventh of its start on optimising code that
// never runs again, unless it is told to wait. npm is slower for waiting, and later versions of V8 have no such flag.
if (/dashloom(\.js)?$/.test(process.argv[1] ?? '') && process.versions.v8.startsWith('11.'))
  require('node:v8').setFlagsFromString('--interrupt-budget=2000000');
