import '@testing-library/jest-dom/vitest';
import { configure } from '@testing-library/dom';
import { skipOwnerStacks, skipStyleSheets } from './spareWork';

// A page's code is loaded while a test waits for it.
configure({ asyncUtilTimeout: 20_000 });
skipOwnerStacks();
skipStyleSheets();
