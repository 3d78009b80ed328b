import { seededRandom } from '@dashloom/core/api';
import type { Seed } from './generated';

export const defaults: Seed = {
  async once({ store }) {
    await store.supplier.insert({ id: 'kitapci', name: 'Işık Kitabevi' });
    await store.purchase.insert({ subject: 'Atlases', cost: 120.5, supplier: 'kitapci', rating: 4 });
  },
};

export const samples: Seed = {
  async once({ store }) {
    await store.book.insert({
      title: 'كليلة ودمنة',
      binding: 'hard',
      pages: 100 + Math.floor(seededRandom('books')() * 100),
    });
  },
  async perUser({ store, user }) {
    const club = await store.club.insert({ name: `${user.name}'s club`, readers: [user.id] });
    await store.remark.insert({ clubId: club.id, text: 'Emma is next.' });
  },
};
