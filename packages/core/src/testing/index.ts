export { testPlugin, type TestApp, type TestClient, type TestOptions } from './testPlugin';
