export { Drawer, Popper } from '@mui/material';
export { MenuPopup } from './MenuPopup';
