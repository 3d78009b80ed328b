export { Drawer } from '@mui/material';
export { MenuPopup } from './MenuPopup';
