// Emulates Razorpay's Checkout.js. It runs in the academy's page, under the page's own security policy.
(() => {
  const ENDPOINT = new URL('checkout', document.currentScript.src);

  const WINDOW = `
    <style>
      dialog { box-sizing: border-box; width: min(24rem, 100vw - 2rem); max-width: none; padding: 0; border: 0; border-radius: 0.75rem;
        background: #fff; color: #1a1b1e; color-scheme: light; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
      dialog::backdrop { background: #000a; }
      h2 { margin: 0; padding: 0.75rem 1.25rem; background: #ffe066; font-size: 1rem; }
      h2 small { display: block; font-weight: 400; }
      section { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; padding: 1.25rem; }
      p, .wide { grid-column: 1 / -1; margin: 0; }
      #amount { font-size: 2rem; font-weight: 700; }
      #adjustment:empty { display: none; }
      #problem { color: #c92a2a; }
      button { min-height: 44px; border: 1px solid #868e96; border-radius: 0.5rem; background: #fff; color: inherit; font: inherit; cursor: pointer; }
      button:focus-visible { outline: 3px solid #1864ab; outline-offset: 2px; }
      #pay { border: 0; background: #1864ab; color: #fff; font-weight: 700; }
    </style>
    <dialog aria-labelledby="title">
      <h2 id="title">Payment sandbox <small>This is not Razorpay, and no money moves.</small></h2>
      <section>
        <p><strong id="name"></strong><br /><span id="description"></span></p>
        <p id="amount"></p>
        <p id="adjustment"></p>
        <p id="problem" role="alert"></p>
        <button id="pay" class="wide" autofocus>Pay</button>
        <button id="fail">Fail payment</button>
        <button id="timeout">Time out</button>
        <button id="collect" class="wide">Enter a UPI id</button>
        <button id="close" class="wide">Close</button>
      </section>
    </dialog>`;

  function postForm(action, fields) {
    const form = Object.assign(document.createElement('form'), { method: 'post', action, hidden: true });
    for (const [name, value] of Object.entries(fields))
      form.append(Object.assign(document.createElement('input'), { name, value }));
    document.body.append(form);
    form.submit();
  }

  const failureFields = ({ metadata, ...failure }) =>
    Object.fromEntries(
      Object.entries({ ...failure, metadata: JSON.stringify(metadata) }).map(([name, value]) => [
        `error[${name}]`,
        value,
      ]),
    );

  window.Razorpay = class Razorpay {
    #options;
    #onFailure = [];
    #host;
    #timer;
    #paying = false;

    constructor(options) {
      const lacking = ['key', 'amount', 'currency', 'name', 'order_id'].filter((name) => !options[name]);
      if (lacking.length > 0) throw new Error(`Checkout needs these options: ${lacking.join(', ')}`);
      this.#options = options;
    }

    on(event, listener) {
      if (event !== 'payment.failed') throw new Error(`The sandbox does not imitate the event ${event}.`);
      this.#onFailure.push(listener);
    }

    open() {
      if (this.#host) return;
      const { name, description = '', amount, currency, timeout, modal, config } = this.#options;
      this.#host = document.body.appendChild(document.createElement('div'));
      const root = this.#host.attachShadow({ mode: 'open' });
      root.innerHTML = WINDOW;
      const part = (id) => root.getElementById(id);
      part('name').textContent = name;
      part('description').textContent = description;
      const money = (paise) => (paise / 100).toLocaleString('en-IN', { style: 'currency', currency });
      part('amount').textContent = money(amount);
      // The account's settings can add a fee to the order's amount, or take an offer off it.
      fetch(`${ENDPOINT.href}?amount=${amount}`)
        .then((reply) => reply.json())
        .then(({ amount: charged }) => {
          part('amount').textContent = money(charged);
          if (charged > amount) part('adjustment').textContent = `With a fee of ${money(charged - amount)}`;
          if (charged < amount)
            part('adjustment').textContent = `After an offer of ${money(amount - charged)}`;
        })
        .catch((error) => (part('problem').textContent = error.message));

      const attempt = (outcome) => () => {
        part('problem').textContent = '';
        this.#attempt(outcome).then(
          (problem) => (part('problem').textContent = problem ?? ''),
          (error) => (part('problem').textContent = error.message),
        );
      };
      part('pay').onclick = attempt('captured');
      // Razorpay goes on offering UPI collect until it is hidden, though it works on iOS alone.
      part('collect').hidden = !!config?.display?.hide?.some(
        ({ method, flows }) => method === 'upi' && flows?.includes('collect'),
      );
      part('collect').onclick = attempt(/iPhone|iPad|iPod/.test(navigator.userAgent) ? 'captured' : 'failed');
      part('fail').onclick = attempt('failed');
      part('timeout').onclick = () => this.#dismiss('timeout');
      part('close').onclick = () => this.#dismiss();
      const dialog = root.querySelector('dialog');
      if (modal?.escape === false) dialog.oncancel = (event) => event.preventDefault();
      dialog.onclose = () => this.#dismiss();
      dialog.showModal();
      if (timeout) this.#timer = setTimeout(() => this.#dismiss('timeout'), timeout * 1000);
    }

    close() {
      clearTimeout(this.#timer);
      this.#host?.shadowRoot.querySelector('dialog').close();
      this.#host?.remove();
      this.#host = undefined;
    }

    #dismiss(reason) {
      if (!this.#host) return;
      this.close();
      this.#options.modal?.ondismiss?.(reason);
    }

    async #ask(outcome) {
      const { key, order_id, amount, notes, prefill: { method, email, contact } = {} } = this.#options;
      this.#paying = true;
      try {
        const body = JSON.stringify({ key, order_id, amount, notes, method, email, contact, outcome });
        return await (await fetch(ENDPOINT, { method: 'POST', body })).json();
      } finally {
        this.#paying = false;
      }
    }

    /** Resolves to what the window should say, if it stays open. */
    async #attempt(outcome) {
      if (this.#paying) return undefined;
      const { callback_url: callbackUrl, redirect, handler, retry } = this.#options;
      const { response, failure, error } = await this.#ask(outcome);
      if (error) return error.message;
      if (response) {
        this.close();
        if (callbackUrl) postForm(callbackUrl, response);
        else handler?.(response);
        return undefined;
      }
      if (callbackUrl && redirect) return postForm(callbackUrl, failureFields(failure));
      for (const listener of this.#onFailure) listener({ error: failure });
      if (retry?.enabled === false) this.#dismiss();
      return failure.description;
    }
  };
})();
