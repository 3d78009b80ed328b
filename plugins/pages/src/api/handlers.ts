export { about, saveAbout } from './about';
export { addArticle, addFaq, article, articles, faq, knowledgeBase, removeArticle, removeFaq } from './help';
export { addInvoice, invoice } from './invoices';
export { addMedium, mediumFile, photosVideos, removeMedium, restoreMedium } from './media';
export { subscribe, subscribers } from './subscribers';
export { addComment, addPost, removePost, restorePost, setLike, timeline } from './timeline';
