/** A Material icon by its name, with "-fill" after it for the filled form. The build inlines it. */
declare module 'dashloom:icon/*' {
  const icon: { markup: string };
  export default icon;
}

declare module '*.css';
