export { Refused } from '@banca/contracts/refused';
