// The checks start hundreds of Node processes that live for seconds. V8 spends a seventh of their time optimising code
// that they never run again, unless it is told to wait. Later versions of V8 have no such flag.
if (process.versions.v8.startsWith('11.'))
  require('node:v8').setFlagsFromString('--interrupt-budget=2000000');
