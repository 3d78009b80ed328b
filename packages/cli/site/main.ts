import { startApp } from '@dashloom/core/internal/shell';
import app from 'virtual:dashloom/app';

startApp(app);
