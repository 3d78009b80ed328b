// The other end of ThreadConnection.ts.
import { parentPort, workerData } from 'node:worker_threads';
import { isQuery, openFile, Statements } from './statements.js';

/** The main thread takes in so many without keeping a request waiting. */
const ROWS_AT_A_TIME = 500;

const database = openFile(workerData);
const statements = new Statements(database);

/** @param {{ text: string, parameters: unknown[] }} order */
function run({ text, parameters }) {
  const start = performance.now();
  /** @type {object[]} */
  const rows = [];
  if (!isQuery(text)) database.exec(text);
  else
    statements.read(text, parameters, (row) => {
      if (rows.push(row) === ROWS_AT_A_TIME) parentPort?.postMessage({ rows: rows.splice(0) });
    });
  parentPort?.postMessage({ rows, took: performance.now() - start });
}

parentPort?.on('message', (order) => {
  if (!order) {
    database.close();
    return parentPort?.close();
  }
  try {
    run(order);
  } catch (error) {
    const { message, code } = /** @type {Error & { code?: string }} */ (error);
    parentPort?.postMessage({ failure: { message, code } });
  }
});
