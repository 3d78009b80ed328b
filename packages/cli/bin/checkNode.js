// Runs before anything is installed, and on a Node that may be old: plain JavaScript, no imports.
const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `Dashloom needs Node 20.19 or later, and this is Node ${process.versions.node}. Get a newer one at https://nodejs.org.`,
  );
  process.exit(1);
}
