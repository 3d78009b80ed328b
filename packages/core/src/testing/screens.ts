// Apart from `testPlugin`, since tests of an API need none of the packages that these import.
export { click, clickOutside, fill, heldMessage, press, signOut, submitLogin } from './screen/actions';
export { asNewUser } from './screen/asNewUser';
export { expectAccessible } from './screen/expectAccessible';
export { address, all, eventually, field, find, mainMenu, message, rowOf, textsOf } from './screen/queries';
