#!/usr/bin/env node
import './checkNode.js';

void import('tsx/esm/api').then(({ register }) => {
  register({ tsconfig: false });
  return import('../src/main');
});
