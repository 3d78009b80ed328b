import type { FileData } from '@dashloom/core/api';

const skins = ['#f2cdb0', '#c98f68', '#e6b48f', '#8f5f42'];
const hairs = ['#2f2622', '#6b4226', '#1d1d24', '#a8672f', '#8a8a92'];

/** A drawn stand-in for a sample's photo, different for each number. */
export function portrait(number: number, hasLongHair: boolean): FileData {
  const hue = (number * 67) % 360;
  const skin = skins[number % skins.length];
  const hair = hairs[number % hairs.length];
  const shapes = [
    `<path d="M0 0h64v64H0z" fill="hsl(${hue} 60% 86%)"/>`,
    hasLongHair ? `<rect x="17" y="12" width="30" height="40" rx="15" fill="${hair}"/>` : '',
    `<ellipse cx="32" cy="66" rx="23" ry="20" fill="hsl(${hue} 42% 44%)"/>`,
    `<rect x="27.5" y="36" width="9" height="14" rx="4.5" fill="${skin}"/>`,
    `<ellipse cx="32" cy="29" rx="11" ry="13" fill="${skin}"/>`,
    `<path d="M20 29c-2-22 26-22 24 0-2-4-4-6-6-9-5 4-13 3-18 9z" fill="${hair}"/>`,
  ];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64">${shapes.join('')}</svg>`;
  return { name: 'portrait.svg', type: 'image/svg+xml', bytes: new TextEncoder().encode(svg) };
}
