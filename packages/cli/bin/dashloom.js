#!/usr/bin/env node
import './checkNode.js';
import { pathToFileURL } from 'node:url';
import { compiledFolder } from './compiledFolder.js';

// So that a stack trace names the sources, ours and the handlers', and not their bundles.
process.setSourceMapsEnabled(true);
void compiledFolder().then((folder) => import(pathToFileURL(`${folder}/main.js`).href));
