declare module 'bench:records' {
  const records: import('../customers/Customer').Customer[];
  export default records;
}
