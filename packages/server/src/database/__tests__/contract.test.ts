import { describeStoreContract } from '../../../../core/src/store/__tests__/describeStoreContract';
import { laidOut } from './laidOut';
import { usePlaces } from './places';

for (const kind of usePlaces().kinds) {
  const openEmpty = laidOut(kind);
  describeStoreContract(kind.name, (pluginId, models) => openEmpty({ [pluginId]: models }));
}
