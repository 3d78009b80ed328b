export default ({ store, payload: { after } }) =>
  store.parcel.insert({ name: `${after.name}+`, state: 'echo' });
