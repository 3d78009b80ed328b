// What the CLI needs from core to describe the API. Nothing here is promised to stay.
export { HEARTBEAT_INTERVAL } from './api/Connection';
export { propertiesOf } from './manifest/dataSchemas';
export { ANY_ROLE, isPermitted, signedIn, type Permission } from './manifest/permission';
export type { ResolvedEndpoint } from './manifest/resolved';
export { readDescriptions } from './project/readDescriptions';
