export { testPlugin, type TestClient, type TestOptions } from './testPlugin';
