export { exportOrders } from '../transfer/exportOrders';
export { exportProducts } from '../transfer/exportProducts';
export { bestSellers, revenue } from './figures';
export { changeStatus, order, orders, placeOrder } from './orders';
export {
  activateProducts,
  categories,
  deactivateProducts,
  image,
  product,
  products,
  removeProducts,
  restoreProducts,
  saveProduct,
  updateProduct,
  uploadImage,
} from './products';
