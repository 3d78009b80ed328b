/** A drawing of hills under a sun, so that the samples need no image files. */
export function landscape(hue: number): string {
  const hills = [0, 1, 2].map((row) => {
    const top = 190 + row * 60;
    const swing = ((hue * (row + 3)) % 140) - 70;
    return `<path d="M0 ${top}Q160 ${top - 60 + swing} 320 ${top}T640 ${top - swing / 2}V400H0Z" fill="hsl(${hue + row * 12} 42% ${62 - row * 17}%)"/>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="640" height="400" viewBox="0 0 640 400"><rect width="640" height="400" fill="hsl(${hue} 65% 86%)"/><circle cx="${140 + ((hue * 7) % 360)}" cy="105" r="44" fill="hsl(42 95% 72%)"/>${hills.join('')}</svg>`;
}
