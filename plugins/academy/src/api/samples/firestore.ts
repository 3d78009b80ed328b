import type { SampleCourse } from './SampleCourse';

export const firestore: SampleCourse = {
  id: 'firestore',
  title: 'First steps with Cloud Firestore',
  description: 'Store, query and watch documents from a web app, and guard them with security rules.',
  category: 'firebase',
  length: 90,
  steps: [
    [
      'Documents and collections',
      'Firestore keeps documents in collections. A document is a set of fields of at most 1 MiB, and can have subcollections of its own.\n\nYou will build a reading list, in a collection called `books`.',
    ],
    [
      'Connect',
      'Install the `firebase` package and pass it your project’s web config. The config identifies the project and is no secret: rules protect the data.',
      'const app = initializeApp(config);\nconst db = getFirestore(app);',
    ],
    [
      'Work locally',
      'Start the emulator with `firebase emulators:start`, and connect before any other use of the database. Your experiments then touch no real data.',
      "connectFirestoreEmulator(db, '127.0.0.1', 8080);",
    ],
    [
      'Add a document',
      '`addDoc` makes up an id, and `setDoc` takes yours. A server timestamp does not depend on the device’s clock.',
      "const ref = await addDoc(collection(db, 'books'), {\n  title: 'Middlemarch',\n  owner: user.uid,\n  added: serverTimestamp(),\n});",
    ],
    [
      'Read it back',
      'A missing document is not an error, so ask the snapshot whether it exists.',
      'const snapshot = await getDoc(ref);\nif (snapshot.exists()) console.log(snapshot.data());',
    ],
    [
      'Change some fields',
      '`updateDoc` changes the fields that you name, and fails if the document is missing. `increment` is safe when two devices write at once.',
      'await updateDoc(ref, { pagesRead: increment(20) });',
    ],
    [
      'Query',
      'Filtering on one field and ordering by another needs a composite index. In production, the error message links to a page that creates it.',
      "const mine = query(\n  collection(db, 'books'),\n  where('owner', '==', user.uid),\n  orderBy('added', 'desc'),\n  limit(20),\n);",
    ],
    [
      'Listen for changes',
      '`onSnapshot` gives the current result and then every change. It returns a function that stops it: call that when the screen closes.',
      'const stop = onSnapshot(mine, ({ docs }) => show(docs));',
    ],
    [
      'Use a transaction',
      'When a write depends on a read, use a transaction. Read before you write, and expect the function to run again if the document changes meanwhile.',
      'await runTransaction(db, async (transaction) => {\n  const book = await transaction.get(ref);\n  transaction.update(ref, { lent: !book.data().lent });\n});',
    ],
    [
      'Write rules',
      'Whatever no rule allows is denied. `resource` is the stored document, and `request.resource` is how it would be after the write.',
      'match /books/{id} {\n  allow read, delete: if request.auth.uid == resource.data.owner;\n  allow create: if request.auth.uid == request.resource.data.owner;\n  allow update: if request.auth.uid == resource.data.owner\n    && request.resource.data.owner == resource.data.owner;\n}',
    ],
    [
      'Rules are not filters',
      'A query that could return a forbidden document is refused whole. Remove the `where` from your query and watch it fail.\n\nReads are billed by the document, so keep the `limit`, and fetch the next page with `startAfter`.',
    ],
  ],
};
