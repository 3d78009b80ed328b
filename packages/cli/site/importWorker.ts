import { answerReadRequests } from '@dashloom/core/internal/transfer';
import readers from 'virtual:dashloom/readers';

answerReadRequests(readers);
