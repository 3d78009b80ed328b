// Stands in for Mirage's default interceptor, which Dashloom never starts. Leaving it out saves 12 kB.
export default Object;
