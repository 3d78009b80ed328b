import { readdirSync, readFileSync } from 'node:fs';

const inPackages = (path: string): URL => new URL(`node_modules/${path}`, import.meta.url);

export const read = (path: string): string => readFileSync(inPackages(path), 'utf8');
export const list = (folder: string): string[] => readdirSync(inPackages(folder)).toSorted();
