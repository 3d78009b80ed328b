import '@testing-library/jest-dom/vitest';
import { configure } from '@testing-library/dom';
import { skipStyleSheets } from './skipStyleSheets';

// A page's code is loaded while a test waits for it.
configure({ asyncUtilTimeout: 20_000 });
skipStyleSheets();
