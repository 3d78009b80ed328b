import { expect, it } from 'vitest';
import { setJsonValue } from '../setJsonValue';

it.each([
  ['{ "plugins": { "crm": {  "enabled" :false } } }', '{ "plugins": { "crm": {  "enabled" :true } } }'],
  ['{"plugins":{"crm":{"from":"x"}}}', '{"plugins":{"crm":{"from":"x","enabled": true}}}'],
  ['{ "plugins": {} }', '{ "plugins": { "crm": { "enabled": true } } }'],
  ['{ "plugins": { "crm": null } }', '{ "plugins": { "crm": { "enabled": true } } }'],
  ['{\n  "id": "a"\n}\n', '{\n  "id": "a",\n  "plugins": { "crm": { "enabled": true } }\n}\n'],
  [
    '\uFEFF{\r\n\t"plugins": {\r\n\t\t"todo": {}\r\n\t},\r\n\r\n\t"home":   "/ş"\r\n}',
    '\uFEFF{\r\n\t"plugins": {\r\n\t\t"todo": {},\r\n\t\t"crm": { "enabled": true }\r\n\t},\r\n\r\n\t"home":   "/ş"\r\n}',
  ],
])('changes nothing else in %j', (before, after) => {
  expect(setJsonValue(before, ['plugins', 'crm', 'enabled'], true)).toBe(after);
});
