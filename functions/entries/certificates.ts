import { buyCertification } from '../assessment/certificates/buy-certification';
import { getCertification } from '../assessment/certificates/get-certification';
import { listMine } from '../assessment/certificates/list-mine';
import { listOffers } from '../assessment/certificates/list-offers';
import { verifyCertificate } from '../assessment/certificates/verify-certificate';
import { serve } from '../platform/http/serve';

export const handler = serve([buyCertification, getCertification, listMine, listOffers, verifyCertificate]);
