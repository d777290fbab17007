"""The host's own certificate. Nobody vouches for it: each invitation carries its fingerprint."""

import hashlib
import ssl
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from filelock import FileLock

from sandtable.core.errors import InputError
from sandtable.files.reading import read_bytes
from sandtable.files.writing import write_atomically, writing


def fingerprint(folder: Path) -> str:
    pem = read_bytes(_key_file(folder))
    try:
        certificate = x509.load_pem_x509_certificate(pem)
    except ValueError as error:
        raise _damaged(folder) from error
    return hashlib.sha256(certificate.public_bytes(serialization.Encoding.DER)).hexdigest()


def server_context(folder: Path) -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.num_tickets = 0  # no player resumes a TLS session
    try:
        context.load_cert_chain(_key_file(folder))
    except ssl.SSLError as error:
        raise _damaged(folder) from error
    return context


def _damaged(folder: Path) -> InputError:
    return InputError(
        f"{folder / 'key.pem'} is damaged; if you delete it, a new one is made, "
        "and every player needs a new invitation."
    )


def _key_file(folder: Path) -> Path:
    """It holds the key and the certificate, and is made when it is first wanted."""
    path = folder / "key.pem"
    with writing(path), FileLock(folder / "key.lock"):
        if not path.exists():
            write_atomically(path, _new_key(), private=True)
    return path


def _new_key() -> bytes:
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Sandtable")])
    certificate = x509.CertificateBuilder(
        issuer_name=name,
        subject_name=name,
        public_key=key.public_key(),
        serial_number=x509.random_serial_number(),
        not_valid_before=now - timedelta(days=1),
        not_valid_after=now + timedelta(days=20 * 365),
    ).sign(key, hashes.SHA256())
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
